<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/starters">
    <file>driver-c.txt</file>
    <file>driver-java.txt</file>
    <file>driver-python.txt</file>
    <file>starter-c.txt</file>
    <file>starter-java.txt</file>
    <file>starter-python.txt</file>
  </gresource>
</gresources>
