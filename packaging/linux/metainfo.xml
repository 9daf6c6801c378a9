<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>Tenwise</name>
  <summary>{summary}</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tenwise authors</developer_name>
  <description>
    <p>{description}</p>
  </description>
  <launchable type="desktop-id">tenwise.desktop</launchable>
  <provides>
    <binary>tenwise</binary>
    <mediatype>application/x-tenwise-game</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
