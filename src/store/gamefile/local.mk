liblamplight_a_SOURCES += \
	src/store/gamefile/game_file.h \
	src/store/gamefile/game_read.c \
	src/store/gamefile/game_sql.c \
	src/store/gamefile/game_sql.h \
	src/store/gamefile/game_write.c \
	src/store/gamefile/list_rooms.c \
	src/store/gamefile/list_rooms.h
