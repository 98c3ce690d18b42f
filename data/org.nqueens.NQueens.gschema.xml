<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.nqueens.NQueens.Notation">
    <value nick="from-0" value="0"/>
    <value nick="from-1" value="1"/>
    <value nick="algebraic" value="2"/>
  </enum>
  <enum id="org.nqueens.NQueens.Theme">
    <value nick="wood" value="0"/>
    <value nick="slate" value="1"/>
    <value nick="meadow" value="2"/>
    <value nick="contrast" value="3"/>
    <value nick="ink" value="4"/>
  </enum>
  <enum id="org.nqueens.NQueens.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <schema id="org.nqueens.NQueens" path="/org/nqueens/NQueens/">
    <key name="version" type="u"><default>1</default><summary>Version of these settings</summary></key>
    <key name="notation" enum="org.nqueens.NQueens.Notation"><default>'from-0'</default><summary>How rows and columns are named</summary></key>
    <key name="theme" enum="org.nqueens.NQueens.Theme"><default>'wood'</default><summary>Board colours</summary></key>
    <key name="style" enum="org.nqueens.NQueens.Style"><default>'system'</default><summary>Light, dark or the system’s style</summary></key>
    <key name="last-folder" type="ay"><default>b''</default><summary>The folder in which the file chooser opens</summary></key>
    <key name="side-panel" type="b"><default>true</default><summary>Show the side panel</summary></key>
    <key name="run-on-save" type="b"><default>true</default><summary>Run a program again when its file is saved</summary></key>
    <key name="window-width" type="i"><default>1000</default><summary>Window width</summary></key>
    <key name="window-height" type="i"><default>720</default><summary>Window height</summary></key>
    <key name="window-maximized" type="b"><default>false</default><summary>Window is maximised</summary></key>

    <key name="aid-conflicts" type="b"><default>true</default><summary>Play: mark conflicts</summary></key>
    <key name="aid-spotlight" type="b"><default>false</default><summary>Play: show what the queen under the pointer attacks</summary></key>
    <key name="aid-attacked" type="b"><default>false</default><summary>Play: shade every attacked square</summary></key>
    <key name="aid-starved" type="b"><default>false</default><summary>Play: flag lines with no safe square</summary></key>
    <key name="aid-outlook" type="b"><default>false</default><summary>Play: say how many solutions remain</summary></key>
    <key name="aid-heat" type="b"><default>false</default><summary>Play: heat map of the remaining solutions</summary></key>
    <key name="aid-crosses" type="b"><default>false</default><summary>Play: cross out attacked squares automatically</summary></key>
    <key name="show-timer" type="b"><default>true</default><summary>Play: show a puzzle’s timer</summary></key>
    <key name="tap-crosses" type="b"><default>true</default><summary>Play: with regions, the first click on a square crosses it out</summary></key>
    <key name="diagonal-example-seen" type="b"><default>false</default><summary>Play: the example of a whole diagonal has been shown</summary></key>
    <key name="puzzle-kind" type="u"><range min="0" max="1"/><default>1</default><summary>Classic or regions</summary></key>
    <key name="puzzle-size" type="i"><range min="4" max="16"/><default>8</default><summary>The size of a new puzzle</summary></key>
    <key name="puzzle-level" type="u"><range min="0" max="2"/><default>0</default><summary>Easy, medium or hard</summary></key>

    <key name="learn-algorithm" type="s"><default>'textbook'</default><summary>The algorithm, by its name on the command line</summary></key>
    <key name="learn-large-size" type="i"><range min="0" max="32"/><default>0</default><summary>The size of a local search, where it is above 12; or 0</summary></key>
    <key name="learn-language" type="u"><range min="0" max="2"/><default>1</default><summary>C, Java or Python</summary></key>
    <key name="learn-test" type="u"><range min="0" max="2"/><default>2</default><summary>The program: by distances, by sums, or storing first</summary></key>
    <key name="learn-text-size" type="i"><range min="-2" max="6"/><default>0</default><summary>Steps larger than the usual text</summary></key>
    <key name="tree-pruned" type="b"><default>false</default><summary>Show the pruned branches of the tree</summary></key>
    <key name="tree-boards" type="b"><default>true</default><summary>Draw nodes as small boards, up to size 4</summary></key>
    <key name="course-finished" type="i"><range min="0" max="65535"/><default>0</default><summary>Finished chapters; bit 0 is the first</summary></key>
    <key name="course-visit" type="s"><choices><choice value="none"/><choice value="begun"/><choice value="left"/></choices><default>'none'</default><summary>Learn opens on the course until that has been left</summary></key>
    <key name="course-program" type="ay"><default>b''</default><summary>The file of the course’s last chapter</summary></key>
    <key name="course-stages-passed" type="i"><range min="0" max="5"/><default>0</default><summary>By that file, when it was last checked</summary></key>
    <key name="safety-steps" type="b"><default>false</default><summary>Step through the safety test, queen by queen</summary></key>
    <key name="learn-speed" type="d"><range min="-0.31" max="4"/><default>0</default><summary>Steps a second, as a power of ten</summary></key>

    <key name="export-format" type="u"><default>0</default><summary>PNG, SVG, PDF, TikZ, GIF or a TikZ fragment</summary></key>
    <key name="export-theme" type="u"><range min="0" max="5"/><default>0</default><summary>0 for the window’s theme, else the theme plus 1</summary></key>
    <key name="export-pixels" type="i"><range min="0" max="16384"/><default>0</default><summary>Image width; 0 to choose</summary></key>
    <key name="export-paper" type="u"><range min="0" max="1"/><default>0</default><summary>A4 or Letter; the locale’s until it is set</summary></key>
    <key name="export-cropped" type="b"><default>true</default><summary>Crop a PDF of one picture, instead of putting it on paper</summary></key>
    <key name="export-columns" type="i"><range min="0" max="200"/><default>0</default><summary>Boards across a page; 0 to choose</summary></key>
    <key name="export-rows" type="i"><range min="0" max="200"/><default>0</default><summary>Boards down a page; 0 to choose</summary></key>
    <key name="export-layout" type="u"><range min="0" max="2"/><default>0</default><summary>A step is drawn as its board, its tree or a slide</summary></key>
    <key name="export-delay" type="i"><range min="20" max="60000"/><default>1000</default><summary>Milliseconds for a frame of a GIF</summary></key>
    <key name="export-title" type="s"><default>''</default><summary>Title above the boards</summary></key>
    <key name="export-labels" type="b"><default>true</default><summary>Draw row and column labels</summary></key>
    <key name="export-conflicts" type="b"><default>true</default><summary>Draw the conflict lines that the page shows</summary></key>
    <key name="export-looks-open" type="b"><default>false</default><summary>The dialog’s Appearance rows are unfolded</summary></key>
    <key name="export-transparent" type="b"><default>false</default><summary>Leave the background transparent</summary></key>
  </schema>
</schemalist>
