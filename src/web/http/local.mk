liblamplight_a_SOURCES += \
	src/web/http/body.c \
	src/web/http/body.h \
	src/web/http/cookie.c \
	src/web/http/cookie.h \
	src/web/http/http.c \
	src/web/http/http.h \
	src/web/http/inquiry.c \
	src/web/http/inquiry.h \
	src/web/http/log.c \
	src/web/http/log.h \
	src/web/http/multipart.c \
	src/web/http/multipart.h \
	src/web/http/throttle.c \
	src/web/http/throttle.h \
	src/web/http/url.c \
	src/web/http/url.h \
	src/web/http/visitor.c \
	src/web/http/visitor.h
