<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/helpers">
    <file>Follow.java</file>
    <file>Recorder.java</file>
    <file>blocks.c</file>
    <file>conio.h</file>
    <file>dwarf.py</file>
    <file>follow_native.py</file>
    <file>follow_python.py</file>
    <file>leetcode.h</file>
    <file>leetcode.hpp</file>
    <file>recorder.c</file>
    <file>recorder.h</file>
    <file>tables.py</file>
    <file>values.c</file>
    <file alias="pch.h">visual-studio.h</file>
    <file alias="SDKDDKVer.h">visual-studio.h</file>
    <file alias="stdafx.h">visual-studio.h</file>
    <file alias="tchar.h">visual-studio.h</file>
    <file>windows.h</file>
    <file alias="Windows.h">windows.h</file>
  </gresource>
</gresources>
