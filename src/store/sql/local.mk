liblamplight_a_SOURCES += \
	src/store/sql/dialect.c \
	src/store/sql/dialect.h \
	src/store/sql/disk.c \
	src/store/sql/disk.h \
	src/store/sql/page_scrub.c \
	src/store/sql/page_scrub.h \
	src/store/sql/postgres.h \
	src/store/sql/sql.c \
	src/store/sql/sql.h \
	src/store/sql/sqlite.c \
	src/store/sql/sqlite.h

if HAVE_LIBPQ
liblamplight_a_SOURCES += src/store/sql/libpq_loader.c src/store/sql/libpq_loader.h src/store/sql/postgres.c
else
liblamplight_a_SOURCES += src/store/sql/postgres_absent.c
endif
