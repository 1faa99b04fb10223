liblamplight_a_SOURCES += \
	src/store/admin/copy_database.c \
	src/store/admin/copy_database.h \
	src/store/admin/maintenance_queries.c \
	src/store/admin/maintenance_queries.h \
	src/store/admin/verify_play.c
