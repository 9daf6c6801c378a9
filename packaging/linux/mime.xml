<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tenwise-game">
    <comment>{file}</comment>
    <sub-class-of type="application/json"/>
    <icon name="tenwise"/>
    <glob pattern="*.tenwise"/>
  </mime-type>
</mime-info>
