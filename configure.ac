AC_INIT([Lamplight], [0.1.0], [], [lamplight])
AC_CONFIG_SRCDIR([src/base/arena.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([ENGINE], [libcjson libutf8proc])
PKG_CHECK_MODULES([CORE], [sqlite3 >= 3.37 libseccomp libsodium])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
PKG_CHECK_MODULES([EXPAT], [expat])
PKG_CHECK_MODULES([HTTPD], [libmicrohttpd])
PKG_CHECK_MODULES([FCGI], [fcgi])
PKG_CHECK_MODULES([PCRE2], [libpcre2-8 >= 10.30])

dnl Linked statically where that is possible, because each shared library slows the start of every
dnl CGI process.
PKG_CHECK_MODULES([ZIP], [minizip zlib])
AC_MSG_CHECKING([whether minizip and zlib can be linked statically])
static_zip_libs="-Wl,-Bstatic $ZIP_LIBS -Wl,-Bdynamic"
saved_libs=$LIBS
LIBS="$static_zip_libs $LIBS"
AC_LINK_IFELSE([AC_LANG_CALL([], [unzOpen2_64])],
  [AC_MSG_RESULT([yes]); ZIP_LIBS=$static_zip_libs], [AC_MSG_RESULT([no])])
LIBS=$saved_libs

dnl Only its headers: the library is loaded when a site asks for it.
AC_ARG_WITH([postgresql],
  [AS_HELP_STRING([--without-postgresql], [keep plays only in SQLite, even if libpq is found])],
  [], [with_postgresql=auto])
have_libpq=no
AS_IF([test "$with_postgresql" != no],
  [PKG_CHECK_MODULES([LIBPQ], [libpq >= 14], [have_libpq=yes; AC_SEARCH_LIBS([dlopen], [dl])],
    [AS_IF([test "$with_postgresql" = yes], [AC_MSG_ERROR([--with-postgresql needs libpq 14 or later])])])])
AM_CONDITIONAL([HAVE_LIBPQ], [test "$have_libpq" = yes])

dnl Only the unit tests need Check.
PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
