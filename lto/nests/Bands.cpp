#include "lto/nests/Bands.h"

#include "polly/ScopInfo.h"
#include "polly/Support/GICHelper.h"

#include "isl/constraint.h"

namespace slto {
namespace {

constexpr int largestCoefficient = 20;

isl_stat keepIfSmall(isl_constraint *constraint, void *shapes) {
  auto &shape = *static_cast<isl::basic_set *>(shapes);
  const isl::val constant = isl::manage(isl_constraint_get_constant_val(constraint));
  const int parameters = isl_constraint_dim(constraint, isl_dim_param);
  if (constant.abs().le(largestCoefficient).is_true() &&
      isl_constraint_involves_dims(constraint, isl_dim_param, 0, parameters) == isl_bool_false)
    shape = isl::manage(isl_basic_set_add_constraint(shape.release(), constraint));
  else
    isl_constraint_free(constraint);
  return isl_stat_ok;
}

/// What relates a statement's counters to each other, such as 0 <= k < i. A triangular nest is
/// permutable only thanks to that, while the loops' ends would make the scheduler's numbers
/// explode.
isl::set shapeOf(const polly::ScopStmt &statement) {
  const isl::basic_set hull =
      isl::manage(isl_set_remove_divs(statement.getDomain().release())).simple_hull();
  isl::basic_set shape = isl::basic_set::universe(hull.get_space());
  isl_basic_set_foreach_constraint(hull.get(), keepIfSmall, &shape);
  return shape;
}

} // namespace

isl::schedule findBands(polly::Scop &scop, const isl::union_map &dependences) {
  constexpr unsigned long mostOperations = 300'000;
  isl_ctx *context = scop.getIslCtx().get();
  isl_options_set_schedule_maximize_band_depth(context, 1);
  isl_options_set_schedule_serialize_sccs(context, 1);
  isl_options_set_schedule_max_constant_term(context, largestCoefficient);
  isl_options_set_schedule_max_coefficient(context, largestCoefficient);

  const isl::union_set domain = scop.getDomains();
  isl::union_set shapes = isl::union_set::empty(context);
  for (const polly::ScopStmt &statement : scop)
    shapes = shapes.unite(shapeOf(statement));
  const isl::union_map simple =
      dependences.gist_domain(domain).gist_range(domain).intersect_domain(shapes).intersect_range(
          shapes);
  // With nothing else to aim for, it stays as near to the source's loops as it can.
  const polly::IslMaxOperationsGuard quota(context, mostOperations);
  return isl::schedule_constraints::on_domain(domain).set_validity(simple).compute_schedule();
}

} // namespace slto
