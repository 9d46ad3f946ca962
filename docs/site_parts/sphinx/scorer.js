// Orders the results of a search. The weights are Sphinx's own, but the guides come first and the contributors' pages last.
var Scorer = {
  score: ([page, , , , score]) => score + (/^docs\/(players|jugadores)\//.test(page) ? 12 : /^docs\/writers\//.test(page) ? 3 : /^docs\/contributors\/|^[A-Z]/.test(page) ? -12 : 0),
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,
};
