libengine_a_SOURCES += \
	src/engine/world/changed_rows.c \
	src/engine/world/delta.h \
	src/engine/world/dice.c \
	src/engine/world/dice.h \
	src/engine/world/feeling.c \
	src/engine/world/feeling.h \
	src/engine/world/journal.c \
	src/engine/world/journal.h \
	src/engine/world/kinds.c \
	src/engine/world/kinds.h \
	src/engine/world/pathfinding.c \
	src/engine/world/pathfinding.h \
	src/engine/world/relations.c \
	src/engine/world/relations.h \
	src/engine/world/scope.c \
	src/engine/world/scope.h \
	src/engine/world/state_keys.c \
	src/engine/world/state_keys.h \
	src/engine/world/thing.c \
	src/engine/world/thing.h \
	src/engine/world/upgrade_state.c \
	src/engine/world/upgrade_state.h \
	src/engine/world/world.c \
	src/engine/world/world.h \
	src/engine/world/world_internal.h
