# One of bench/kernels' programs: every C and C++ file of a folder.
# make -f kernel.mk SOURCE=FOLDER

VPATH := $(SOURCE)
CPPFLAGS := -I$(SOURCE)/..
sources := $(sort $(notdir $(wildcard $(SOURCE)/*.c $(SOURCE)/*.cpp)))

kernel: $(addsuffix .o,$(basename $(sources)))
	$(if $(filter %.cpp,$(sources)),$(CXX),$(CC)) -o $@ $^
