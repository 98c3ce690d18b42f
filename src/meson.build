subdir('board')
subdir('solver')
