check_PROGRAMS += tests/invariants/invariants
TESTS += tests/invariants/invariants
tests_invariants_invariants_SOURCES = \
	tests/invariants/invariants.c \
	tests/invariants/invariants.h \
	tests/invariants/main.c \
	tests/invariants/observed_play.c \
	tests/invariants/observed_play.h \
	tests/invariants/random_commands.c \
	tests/invariants/random_commands.h
