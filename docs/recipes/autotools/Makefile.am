lib_LTLIBRARIES = libsquare.la
libsquare_la_SOURCES = square.c

bin_PROGRAMS = app
app_SOURCES = main.c
app_LDADD = libsquare.la
