liblamplight_a_SOURCES += \
	src/web/map/map.c \
	src/web/map/map.h \
	src/web/map/map_layout.c \
	src/web/map/map_layout.h \
	src/web/map/map_sheet.c \
	src/web/map/map_sheet.h \
	src/web/map/map_ways.c
