<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.instant_insanity.InstantInsanity</id>
  <name>Instant Insanity</name>
  <summary>Stack the cubes so that no side repeats a colour</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The puzzle of the four coloured cubes, as a game of reasoning. It has levels, a daily puzzle,
      hints that say why, a designer for new sets, lessons, and nets and worksheets to print.
    </p>
  </description>
  <launchable type="desktop-id">games.instant_insanity.InstantInsanity.desktop</launchable>
  <provides>
    <binary>insanity</binary>
    <mediatype>application/x-instant-insanity-set</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
