#include "loop/clock.h"

#include <algorithm>
#include <array>

namespace loopscope {

Uncertainty::Shift Clock::newShift() {
  if (!choices_.open) return nullptr;
  Uncertainty::Shift shift = uncertainty_.add();
  if (!shift) choices_.approximate = true;
  return shift;
}

void Clock::drift() {
  if (window_.lateness == 0) return;
  Uncertainty::Shift later = newShift();
  if (!later) return;
  uncertainty_.constrain(shift_, later, 0);
  uncertainty_.constrain(later, punctual_, window_.lateness);
  shift_ = std::move(later);
}

void Clock::driftUsually(Nanos usual) {
  drift();
  if (usual > window_.lateness) return;
  usualOffset_ += usual;
  for (Uncertainty::Shift* shift : {&shift_, &punctual_}) {
    Uncertainty::Shift earlier = newShift();
    if (!earlier) return;
    uncertainty_.constrain(earlier, *shift, -usual);
    uncertainty_.constrain(*shift, earlier, usual);
    *shift = std::move(earlier);
  }
}

// A drift may carry the thread past a tick without taking a whole grain, so a reading has a shift of its own.
Moment Clock::read(Nanos grain, Nanos lead, const Moment& last) {
  drift();
  Moment reading = (now() + lead).truncated(grain) + -lead;
  Uncertainty::Shift own = window_.lateness == 0 ? nullptr : newShift();
  if (!own) return reading;
  reading.shift = std::move(own);
  require(reading, now(), 0);
  require(now(), reading, grain - 1);
  uncertainty_.constrain(punctual_, reading.shift, 0);
  uncertainty_.constrain(reading.shift, punctual_, window_.lateness);
  if (most(reading, last) >= 0) require(last, reading, 0);
  return reading;
}

Moment Clock::after(const Moment& from, Nanos least, Nanos usual, Nanos most) {
  Moment end = from + usual;
  if (least == most) return end;
  Uncertainty::Shift shift = newShift();
  if (!shift) return end;
  end.shift = std::move(shift);
  end.ranged = true;
  require(end, from, most);
  require(from, end, -least);
  return end;
}

void Clock::become(const Moment& moment) {
  usualOffset_ = moment.usual - shown_;
  shift_ = punctual_ = moment.shift;
}

void Clock::sleepUntil(const Moment& moment) {
  const Moment before = now();
  const Nanos mostAhead = most(moment, before);
  const Nanos mostBehind = most(before, moment);
  if (mostAhead <= 0) {
    if (!moment.ranged) shown_ = std::max(shown_, moment.shown);
    return become(before);
  }
  const Moment start;
  shown_ = std::max(shown_,
                    moment.ranged ? std::clamp(moment.shown, -most(start, moment), most(moment, start)) : moment.shown);
  if (mostBehind <= 0) return become(moment);

  // Either may be the later. That decides no order, so the result gets bounds that cover both, and no choice point.
  const Moment later{std::max(before.usual, moment.usual), newShift()};
  if (!later.shift) return become(before.usual > moment.usual ? before : moment);
  require(before, later, 0);
  require(moment, later, 0);
  require(later, before, mostAhead);
  require(later, moment, mostBehind);
  require(later, start, std::max(most(before, start), most(moment, start)));
  become(later);
}

std::vector<std::size_t> Clock::possibleFirsts(std::span<const Contender> contenders, Nanos grain) const {
  std::vector<std::size_t> possible;
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    const Moment& moment = contenders[index].moment;
    bool canWin = true;
    for (std::size_t rival = 0; canWin && rival < contenders.size(); ++rival) {
      canWin = most(contenders[rival].moment, moment) >= (rival < index ? grain : 0);
    }
    if (!canWin) continue;
    const auto usuallyLater = std::find_if(possible.begin(), possible.end(), [&](std::size_t other) {
      return contenders[other].moment.usual > moment.usual;
    });
    possible.insert(usuallyLater, index);
  }
  return possible;
}

std::size_t Clock::first(std::span<const Contender> contenders, std::string_view topic, Nanos grain) {
  if (!choices_.open) {
    const auto sooner = [](const Contender& a, const Contender& b) { return a.moment.usual < b.moment.usual; };
    return static_cast<std::size_t>(std::min_element(contenders.begin(), contenders.end(), sooner) -
                                    contenders.begin());
  }
  std::vector<std::size_t> possible = possibleFirsts(contenders, grain);
  if (possible.empty()) {
    // Work outside the thread ends between ticks, which can leave two moments less than a grain apart.
    grain = 1;
    possible = possibleFirsts(contenders, grain);
  }
  std::size_t winner = possible.front();
  if (possible.size() > 1) {
    Decision question{std::string(topic), trace_.steps(), 0, static_cast<std::uint32_t>(possible.size())};
    for (const std::size_t index : possible) question.items.push_back(contenders[index].item);
    winner = possible[choices_.decide(std::move(question)).answer];
  }
  for (std::size_t rival = 0; rival < contenders.size(); ++rival) {
    require(contenders[winner].moment, contenders[rival].moment, rival < winner ? -grain : 0);
  }
  return winner;
}

bool Clock::notAfter(const Contender& a, const Contender& b, std::string_view topic, Nanos grain) {
  const std::size_t decided = choices_.decisions.size();
  const bool outcome = first(std::array{a, b}, topic, grain) == 0;
  if (choices_.decisions.size() > decided) {
    choices_.decisions.back().items = {a.item, b.item};
    choices_.decisions.back().outcome = outcome;
  }
  return outcome;
}

std::optional<std::size_t> Clock::firstPassed(std::vector<Contender> contenders, const Moment& reading, Nanos grain,
                                              std::string_view topic) {
  const std::size_t decided = choices_.decisions.size();
  contenders.push_back({reading});
  const std::size_t winner = first(contenders, topic, grain);
  const bool passed = winner + 1 < contenders.size();
  if (choices_.decisions.size() > decided) {
    Decision& decision = choices_.decisions.back();
    decision.outcome = passed;
    if (passed) decision.items = {contenders[winner].item};
  }
  if (!passed) return std::nullopt;

  // The snippet must never read a time before the end of a wait that it has seen end.
  const Moment& moment = contenders[winner].moment;
  const Nanos behind = std::max<Nanos>(0, (moment.ranged ? -most(Moment{}, moment) : moment.shown) - shown_);
  shown_ += behind;
  usualOffset_ -= behind;
  return winner;
}

}  // namespace loopscope
