<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/starters">
    <file>starter-c.txt</file>
    <file>starter-java.txt</file>
    <file>starter-python.txt</file>
  </gresource>
</gresources>
