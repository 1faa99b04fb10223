liblamplight_a_SOURCES += \
	src/store/admin/audit.c \
	src/store/admin/transfer.c \
	src/store/admin/transfer.h \
	src/store/admin/upkeep.c \
	src/store/admin/upkeep.h
