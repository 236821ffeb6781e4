<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.tumblefox.Tumblefox</id>
  <name>Tumblefox</name>
  <summary>Roll, dive and swing through meadow, caves and peaks</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      An owl has stolen the golden leaves of the fox's tree. Roll down hills, round loops and across ceilings to get them
      back, under physics that repeats exactly, so that you can rewind it and race your own ghost.
    </p>
    <p>You can also draw your own levels in the editor, have the game prove that they can be won, and send them to a friend.</p>
  </description>
  <launchable type="desktop-id">tumblefox.desktop</launchable>
  <provides><binary>tumblefox</binary></provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
