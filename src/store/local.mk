liblamplight_a_SOURCES += \
	src/store/accounts.c \
	src/store/accounts.h \
	src/store/address.c \
	src/store/address.h \
	src/store/audit.c \
	src/store/connection.c \
	src/store/connection.h \
	src/store/deletion.c \
	src/store/depot.c \
	src/store/depot.h \
	src/store/dialect.c \
	src/store/dialect.h \
	src/store/digest.c \
	src/store/digest.h \
	src/store/disk.c \
	src/store/disk.h \
	src/store/draft_history.c \
	src/store/draft_history.h \
	src/store/drafts.c \
	src/store/drafts.h \
	src/store/findings.c \
	src/store/findings.h \
	src/store/game_file.h \
	src/store/game_read.c \
	src/store/game_sql.c \
	src/store/game_sql.h \
	src/store/game_write.c \
	src/store/gazetteer.c \
	src/store/gazetteer.h \
	src/store/local.c \
	src/store/page_scrub.c \
	src/store/page_scrub.h \
	src/store/patch.c \
	src/store/patch.h \
	src/store/plays.c \
	src/store/postgres.h \
	src/store/releases.c \
	src/store/remote.c \
	src/store/remote.h \
	src/store/shelf.c \
	src/store/shelf.h \
	src/store/sql.c \
	src/store/sql.h \
	src/store/sqlite.c \
	src/store/sqlite.h \
	src/store/store.h \
	src/store/transfer.c \
	src/store/transfer.h \
	src/store/turns.c \
	src/store/upkeep.c \
	src/store/upkeep.h \
	src/store/version.c \
	src/store/version.h

if HAVE_LIBPQ
liblamplight_a_SOURCES += src/store/libpq.c src/store/libpq.h src/store/postgres.c
else
liblamplight_a_SOURCES += src/store/postgres_absent.c
endif
