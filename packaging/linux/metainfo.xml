<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.instant_insanity.InstantInsanity</id>
  <name>Instant Insanity</name>
  <summary>Stack the cubes so that no side repeats a colour</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Instant Insanity developers</developer_name>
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
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <!-- bundle.py replaces @PICTURES@ with the address of the pictures in docs/. -->
  <screenshots>
    <screenshot type="default">
      <caption>A hint that says why</caption>
      <image>@PICTURES@/board.png</image>
    </screenshot>
    <screenshot>
      <caption>Turning the cubes by hand</caption>
      <image>@PICTURES@/play.png</image>
    </screenshot>
    <screenshot>
      <caption>The map of the levels</caption>
      <image>@PICTURES@/home.png</image>
    </screenshot>
    <screenshot>
      <caption>Designing a set</caption>
      <image>@PICTURES@/design.png</image>
    </screenshot>
  </screenshots>
  <!-- In OARS, a rating without attributes says "none" to every one of its questions. -->
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
