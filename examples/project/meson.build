project('mean', 'c')
executable('mean', 'main.c', 'mean.c')
