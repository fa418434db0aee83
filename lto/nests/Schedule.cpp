#include "lto/nests/Schedule.h"

#include "partition/Scc.h"

#include "polly/ScheduleTreeTransform.h"
#include "polly/ScopInfo.h"
#include "polly/Support/GICHelper.h"
#include "polly/Support/ISLTools.h"
#include "llvm/Analysis/LoopInfo.h"

using namespace llvm;

namespace slto {
namespace {

unsigned permutableLoops(const isl::schedule_node &node) {
  if (isl_schedule_node_get_type(node.get()) != isl_schedule_node_band ||
      isl_schedule_node_band_get_permutable(node.get()) != isl_bool_true)
    return 0;
  return isl_schedule_node_band_n_member(node.get());
}

unsigned widestBelow(const isl::schedule_node &node) {
  unsigned widest = permutableLoops(node);
  for (const unsigned child : seq(unsignedFromIslSize(node.n_children())))
    widest = std::max(widest, widestBelow(node.child(child)));
  return widest;
}

isl::union_pw_aff quotient(const isl::union_pw_aff &loop, unsigned divisor) {
  return isl::manage(isl_union_pw_aff_floor(
      isl_union_pw_aff_scale_down_val(loop.copy(), isl::val(loop.ctx(), divisor).release())));
}

isl::union_pw_aff remainder(const isl::union_pw_aff &loop, unsigned divisor) {
  return isl::manage(
      isl_union_pw_aff_mod_val(loop.copy(), isl::val(loop.ctx(), divisor).release()));
}

/// The dependences that stay within one iteration of the loops.
isl::union_map within(isl::union_map dependences, isl::multi_union_pw_aff loops) {
  return isl::manage(
      isl_union_map_eq_at_multi_union_pw_aff(dependences.release(), loops.release()));
}

/// Gives the new band, whose child is `node`.
isl::schedule_node insertBand(const isl::schedule_node &node, ArrayRef<isl::union_pw_aff> loops) {
  isl::multi_union_pw_aff band(loops.front());
  for (const isl::union_pw_aff &loop : loops.drop_front())
    band = band.flat_range_product(loop);
  return node.insert_partial_schedule(band);
}

/// Polly gives its metadata to the loops below it.
isl::id interleavingMark(const polly::Scop &scop, unsigned count) {
  LLVMContext &context = scop.getFunction().getContext();
  MDNode *hint = MDNode::get(
      context, {MDString::get(context, "llvm.loop.interleave.count"),
                ConstantAsMetadata::get(ConstantInt::get(Type::getInt32Ty(context), count))});
  auto loop = std::make_unique<polly::BandAttr>();
  loop->Metadata = makePostTransformationMetadata(context, nullptr, {}, hint);
  return polly::getIslLoopAttr(scop.getIslCtx(), loop.release());
}

/// Replaces one band. Each function gives back the place in the tree that it was given.
class BandRewriter {
public:
  BandRewriter(polly::Scop &scop, const isl::union_map &dependences, const Directives &directives)
      : scop(scop), dependences(dependences), directives(directives) {}

  isl::schedule_node rewrite(isl::schedule_node node) {
    const isl::multi_union_pw_aff band = node.as<isl::schedule_node_band>().get_partial_schedule();
    const isl::union_map open =
        openAt(node).intersect_domain(node.get_domain()).intersect_range(node.get_domain());
    isl::union_map stillOpen = open;
    SmallVector<isl::union_pw_aff> tiles;
    for (const auto [number, size, count] :
         zip_equal(directives.order, directives.tile, directives.unroll)) {
      const isl::union_pw_aff loop = band.at(number - 1);
      if (size > 0)
        tiles.push_back(quotient(loop, alignTo(size, count)));
      const isl::union_map local = within(open, loop);
      const bool isIndependent = open.is_subset(local).is_true();
      // Unrolling an innermost loop here would hide it from the vectorizer, so that does it.
      if (points.size() + 1 == directives.order.size() && stillOpen.is_subset(local).is_true())
        interleaving = count;
      const unsigned jammed = count / interleaving;
      points.push_back(quotient(loop, jammed));
      if (jammed > 1)
        copies.push_back({remainder(loop, jammed), jammed, isIndependent});
      stillOpen = stillOpen.intersect(local);
    }
    // Copies that update one element come together, so that it can stay in a register.
    std::ranges::stable_partition(copies, &Copies::isIndependent);

    node = isl::manage(isl_schedule_node_delete(node.release()));
    return tiles.empty() ? distribute(node, 0)
                         : distribute(insertBand(node, tiles).child(0), 0).parent();
  }

private:
  struct Copies {
    isl::union_pw_aff loop;
    unsigned count;
    bool isIndependent;
  };

  /// The dependences that no outer loop carries.
  isl::union_map openAt(const isl::schedule_node &node) const {
    return within(dependences, node.get_prefix_schedule_multi_union_pw_aff());
  }

  /// In the order of the source.
  std::vector<isl::set> statementsAt(const isl::schedule_node &node) const {
    const isl::union_set domain = node.get_domain();
    std::vector<isl::set> statements;
    for (const polly::ScopStmt &statement : scop)
      if (isl::set instances = domain.extract_set(statement.getDomainSpace());
          !instances.is_empty())
        statements.push_back(instances);
    return statements;
  }

  /// Allen and Kennedy's loop distribution: statements share the remaining loops only if they are
  /// in a cycle of the dependences that no outer loop carries. That leaves simple inner loops.
  isl::schedule_node distribute(isl::schedule_node node, size_t level) const {
    const std::vector<isl::set> statements = statementsAt(node);
    if (statements.size() <= 1)
      return insertLoops(node, level);
    const isl::union_map open = openAt(node);
    std::vector<partition::Edge> edges;
    for (const partition::Vertex user : seq(statements.size()))
      for (const partition::Vertex source : seq(statements.size()))
        if (user != source && !open.intersect_domain(isl::union_set(statements[source]))
                                   .intersect_range(isl::union_set(statements[user]))
                                   .is_empty()
                                   .is_true())
          edges.push_back({user, source, 1});
    const partition::Graph graph(std::vector<partition::Weight>(statements.size(), 1), edges);
    const partition::Clustering cycles = partition::findSccs(graph);
    if (cycles.count == 1)
      return insertLoops(node, level);

    isl::union_set_list groups(node.ctx(), static_cast<int>(cycles.count));
    for (const uint32_t cycle : partition::bottomUpOrder(graph, cycles)) {
      isl::union_set group = isl::union_set::empty(node.ctx());
      for (const size_t statement : seq(statements.size()))
        if (cycles.clusterOf[statement] == cycle)
          group = group.unite(statements[statement]);
      groups = groups.add(group);
    }
    node = node.insert_sequence(groups);
    for (const unsigned group : seq(cycles.count))
      node = insertLoops(node.child(group).child(0), level).parent().parent();
    return node;
  }

  isl::schedule_node insertLoops(isl::schedule_node node, size_t level) const {
    if (level + 1 < points.size())
      return distribute(insertBand(node, points[level]).child(0), level + 1).parent();
    node = insertInnermost(node);
    return interleaving == 1 ? node : node.insert_mark(interleavingMark(scop, interleaving));
  }

  isl::schedule_node insertInnermost(isl::schedule_node node) const {
    SmallVector<isl::union_pw_aff> loops{points.back()};
    for (const Copies &each : copies)
      loops.push_back(each.loop);
    node = insertBand(node, loops);
    const isl::set whole = copies.empty() ? isl::set() : findWholeBlocks(node);
    if (whole.is_null())
      return node;
    node = node.as<isl::schedule_node_band>().set_ast_build_options(
        polly::getIsolateOptions(whole.add_dims(isl::dim::set, copies.size()), loops.size()));
    for (const int member : seq<int>(1, loops.size()))
      node = isl::manage(isl_schedule_node_band_member_set_isolate_ast_loop_type(
          node.release(), member, isl_ast_loop_unroll));
    return node;
  }

  /// The iterations of the loops around the copies in which the deepest statements have every copy,
  /// and the others none. It only decides what is unrolled: isl generates correct code for any set.
  isl::set findWholeBlocks(const isl::schedule_node &band) const {
    const isl::union_map schedule = band.child(0).get_prefix_schedule_relation();
    const std::vector<isl::set> statements = statementsAt(band);
    const auto depth = [](const isl::set &each) { return unsignedFromIslSize(each.tuple_dim()); };
    const unsigned deepest = depth(std::ranges::max(statements, {}, depth));
    isl::set whole;
    SmallVector<isl::set> mixed;
    for (const isl::set &statement : statements) {
      const isl::set times(isl::union_set(statement).apply(schedule));
      const unsigned outer = depth(times) - copies.size();
      if (depth(statement) < deepest) {
        mixed.push_back(times.project_out(isl::dim::set, outer, copies.size()));
        continue;
      }
      for (const unsigned corner : seq(1U << copies.size())) {
        isl::set present = times;
        for (const auto [index, each] : enumerate(copies))
          present = present.fix_si(isl::dim::set, outer + index,
                                   ((corner >> index) & 1) * (each.count - 1));
        present = present.project_out(isl::dim::set, outer, copies.size());
        whole = whole.is_null() ? present : whole.intersect(present).coalesce();
      }
    }
    for (const isl::set &times : mixed)
      whole = whole.subtract(isl::manage(isl_set_remove_divs(times.copy()))).coalesce();
    return whole;
  }

  polly::Scop &scop;
  const isl::union_map dependences;
  const Directives &directives;
  SmallVector<isl::union_pw_aff> points;
  SmallVector<Copies> copies;
  unsigned interleaving = 1;
};

isl::schedule_node rewriteBands(isl::schedule_node node, unsigned loops,
                                function_ref<isl::schedule_node(isl::schedule_node)> rewrite) {
  if (permutableLoops(node) == loops)
    return rewrite(node);
  for (const unsigned child : seq(unsignedFromIslSize(node.n_children())))
    node = rewriteBands(node.child(child), loops, rewrite).parent();
  return node;
}

} // namespace

unsigned widestBand(const isl::schedule &schedule) { return widestBelow(schedule.get_root()); }

isl::schedule applyDirectives(polly::Scop &scop, const isl::schedule &schedule,
                              const isl::union_map &dependences, const Directives &directives) {
  const auto rewrite = [&](const isl::schedule_node &band) {
    return BandRewriter(scop, dependences, directives).rewrite(band);
  };
  return rewriteBands(schedule.get_root(), directives.order.size(), rewrite).get_schedule();
}

} // namespace slto
