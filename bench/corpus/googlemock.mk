# googlemock's self-contained tests as one executable, a translation unit per test file.
# make -f googlemock.mk SOURCE=/usr/src/googletest

tests := actions cardinalities internal-utils matchers-arithmetic matchers-comparisons \
  matchers-containers matchers-misc more-actions nice-strict port spec-builders
objects := $(tests:%=gmock-%_test.o) gmock_test.o gmock-all.o gtest-all.o

vpath %.cc $(SOURCE)/googlemock/test $(SOURCE)/googlemock/src $(SOURCE)/googletest/src
CPPFLAGS := $(foreach part,googlemock googletest,-I$(SOURCE)/$(part) -I$(SOURCE)/$(part)/include)

# main() comes from gmock-spec-builders_test.cc.
gmock-tests: $(objects)
	$(CXX) -pthread -o $@ $^
