<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/programs">
    <file>distances-c.txt</file>
    <file>distances-java.txt</file>
    <file>distances-python.txt</file>
    <file>sums-c.txt</file>
    <file>sums-java.txt</file>
    <file>sums-python.txt</file>
  </gresource>
</gresources>
