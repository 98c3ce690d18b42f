<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/listings">
    <file>textbook/distances-c.txt</file>
    <file>textbook/distances-java.txt</file>
    <file>textbook/distances-python.txt</file>
    <file>textbook/sums-c.txt</file>
    <file>textbook/sums-java.txt</file>
    <file>textbook/sums-python.txt</file>
    <file>textbook/tutorial-c.txt</file>
    <file>textbook/tutorial-java.txt</file>
    <file>textbook/tutorial-python.txt</file>
  </gresource>
</gresources>
