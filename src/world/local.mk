liblamplight_a_SOURCES += \
	src/world/carry.c \
	src/world/carry.h \
	src/world/changes.c \
	src/world/delta.h \
	src/world/dice.c \
	src/world/dice.h \
	src/world/feeling.c \
	src/world/feeling.h \
	src/world/inside.h \
	src/world/journal.c \
	src/world/journal.h \
	src/world/scope.c \
	src/world/scope.h \
	src/world/state_keys.c \
	src/world/state_keys.h \
	src/world/thing.c \
	src/world/thing.h \
	src/world/travel.c \
	src/world/travel.h \
	src/world/world.c \
	src/world/world.h
