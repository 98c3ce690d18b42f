<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nqueens/NQueens">
    <file>style.css</file>
    <file>check/check-page.ui</file>
    <file>check/class-table.ui</file>
    <file>check/program-view.ui</file>
    <file>check/report-list.ui</file>
    <file>check/report-header.ui</file>
    <file>check/student-table.ui</file>
    <file>compare/compare-dialog.ui</file>
    <file>compare/race-view.ui</file>
    <file>export/export-dialog.ui</file>
    <file>export/field-row.ui</file>
    <file>export/preview.ui</file>
    <file>learn/algorithm-button.ui</file>
    <file>learn/bug-bar.ui</file>
    <file>learn/exercise-bar.ui</file>
    <file>learn/homework-panel.ui</file>
    <file>learn/learn-page.ui</file>
    <file>learn/own-program-bar.ui</file>
    <file>learn/panel-layout.ui</file>
    <file>learn/program-panel.ui</file>
    <file>learn/stack-panel.ui</file>
    <file>learn/step-controls.ui</file>
    <file>learn/tutor-bar.ui</file>
    <file>learn/variables-panel.ui</file>
    <file>page/page.ui</file>
    <file>play/calendar-dialog.ui</file>
    <file>play/coach-panel.ui</file>
    <file>play/collection-dialog.ui</file>
    <file>play/puzzle-chooser.ui</file>
    <file>play/play-page.ui</file>
    <file>solutions/family-button.ui</file>
    <file>solutions/large-controls.ui</file>
    <file>solutions/solution-list.ui</file>
    <file>solutions/solutions-page.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/notice.ui</file>
    <file>widgets/task-bar.ui</file>
    <file>window/about-dialog.ui</file>
    <file>window/lecture-bar.ui</file>
    <file>window/main-menu.ui</file>
    <file>window/window.ui</file>
  </gresource>
  <!-- The icon theme looks here anyway. Given a folder of our own, it would read every icon's name
       a second time, for 10 ms before the first frame. -->
  <gresource prefix="/org/gnome/Adwaita">
    <file alias="icons/scalable/apps/org.nqueens.NQueens.svg">icons/org.nqueens.NQueens.svg</file>
    <file alias="icons/scalable/apps/org.nqueens.NQueens-symbolic.svg">icons/org.nqueens.NQueens-symbolic.svg</file>
  </gresource>
</gresources>
