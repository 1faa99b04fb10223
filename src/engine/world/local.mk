liblamplight_a_SOURCES += \
	src/engine/world/carry.c \
	src/engine/world/carry.h \
	src/engine/world/changes.c \
	src/engine/world/delta.h \
	src/engine/world/dice.c \
	src/engine/world/dice.h \
	src/engine/world/feeling.c \
	src/engine/world/feeling.h \
	src/engine/world/inside.h \
	src/engine/world/journal.c \
	src/engine/world/journal.h \
	src/engine/world/scope.c \
	src/engine/world/scope.h \
	src/engine/world/state_keys.c \
	src/engine/world/state_keys.h \
	src/engine/world/thing.c \
	src/engine/world/thing.h \
	src/engine/world/travel.c \
	src/engine/world/travel.h \
	src/engine/world/world.c \
	src/engine/world/world.h
