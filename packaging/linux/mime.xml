<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-instant-insanity-set">
    <comment>Instant Insanity set</comment>
    <sub-class-of type="application/json"/>
    <icon name="instant-insanity"/>
    <glob pattern="*.insanity"/>
  </mime-type>
</mime-info>
