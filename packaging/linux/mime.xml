<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-instant-insanity-set">
    <comment>Instant Insanity set, pack or results</comment>
    <sub-class-of type="application/json"/>
    <icon name="instant-insanity"/>
    <glob pattern="*.insanity"/>
    <glob pattern="*.insanity-pack"/>
    <glob pattern="*.insanity-results"/>
  </mime-type>
</mime-info>
