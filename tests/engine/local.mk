# Every object of libengine.a is linked, used or not, with nothing but the engine's own dependencies.
check_PROGRAMS += tests/engine/alone
tests_engine_alone_SOURCES = tests/engine/alone.c
tests_engine_alone_LDFLAGS = $(AM_LDFLAGS) -Wl,--whole-archive,libengine.a,--no-whole-archive
tests_engine_alone_LDADD = $(ENGINE_LIBS) -lm
EXTRA_tests_engine_alone_DEPENDENCIES = libengine.a
TESTS += tests/engine/alone.sh
