<?xml version="1.0"?>
<!-- One desktop, so that a stray turn of the wheel cannot hide the window. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
</openbox_config>
