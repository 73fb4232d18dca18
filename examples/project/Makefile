CFLAGS = -O2

mean: main.o mean.o
	$(CC) $^ -o $@
