<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nqueens/NQueens">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.nqueens.NQueens.svg">icons/org.nqueens.NQueens.svg</file>
    <file alias="icons/scalable/apps/org.nqueens.NQueens-symbolic.svg">icons/org.nqueens.NQueens-symbolic.svg</file>
  </gresource>
</gresources>
