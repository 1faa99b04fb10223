liblamplight_a_SOURCES += \
	src/engine/characters/behave.c \
	src/engine/characters/behave.h \
	src/engine/characters/builtins_people.c \
	src/engine/characters/errands.c \
	src/engine/characters/errands.h \
	src/engine/characters/lines.c \
	src/engine/characters/lines.h \
	src/engine/characters/options.c \
	src/engine/characters/options.h \
	src/engine/characters/people.c \
	src/engine/characters/people.h \
	src/engine/characters/pursuit.c \
	src/engine/characters/pursuit.h \
	src/engine/characters/react.c \
	src/engine/characters/react.h \
	src/engine/characters/talk.c \
	src/engine/characters/talk.h \
	src/engine/characters/voice.c \
	src/engine/characters/voice.h
