libengine_a_SOURCES += \
	src/engine/characters/behaviour.c \
	src/engine/characters/behaviour.h \
	src/engine/characters/builtins_characters.c \
	src/engine/characters/change_player.c \
	src/engine/characters/change_player.h \
	src/engine/characters/characters.c \
	src/engine/characters/characters.h \
	src/engine/characters/conversation.c \
	src/engine/characters/conversation.h \
	src/engine/characters/emotions.c \
	src/engine/characters/emotions.h \
	src/engine/characters/lines_said.c \
	src/engine/characters/lines_said.h \
	src/engine/characters/topics.c \
	src/engine/characters/topics.h \
	src/engine/characters/routines.c \
	src/engine/characters/routines.h \
	src/engine/characters/say_line.c \
	src/engine/characters/say_line.h \
	src/engine/characters/seek_goal.c \
	src/engine/characters/seek_goal.h
