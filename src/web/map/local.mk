liblamplight_a_SOURCES += \
	src/web/map/map_connectors.c \
	src/web/map/map_layout.c \
	src/web/map/map_layout.h \
	src/web/map/map_svg.c \
	src/web/map/map_svg.h \
	src/web/map/map_viewport.c \
	src/web/map/map_viewport.h
