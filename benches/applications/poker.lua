-- Shuffle a deck of card objects, deal five-card hands and classify them by counting ranks.
local ROUNDS = 12000
local HIGH, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS = 1, 2, 3, 4, 5, 6, 7, 8

local seed = 52
local function shuffle(list)
  for i = #list, 2, -1 do
    seed = seed * 16807 % 2147483647
    local j = seed % i + 1
    list[i], list[j] = list[j], list[i]
  end
end

local function byRank(a, b) return a.rank < b.rank end

local function classify(hand)
  table.sort(hand, byRank)
  local ranks, suits, suitCount = {}, {}, 0
  for _, card in ipairs(hand) do
    ranks[card.rank] = (ranks[card.rank] or 0) + 1
    if not suits[card.suit] then suits[card.suit], suitCount = true, suitCount + 1 end
  end
  local most, distinct = 0, 0
  for _, count in pairs(ranks) do
    distinct = distinct + 1
    if count > most then most = count end
  end
  if distinct == 2 then return most == 4 and QUADS or FULL_HOUSE end
  if distinct == 3 then return most == 3 and TRIPS or TWO_PAIR end
  if distinct == 4 then return PAIR end
  if suitCount == 1 then return FLUSH end
  return hand[5].rank - hand[1].rank == 4 and STRAIGHT or HIGH
end

local names = { "high card", "pair", "two pair", "trips", "straight", "flush", "full house", "quads" }
local pack, tally = {}, { 0, 0, 0, 0, 0, 0, 0, 0 }
for suit = 1, 4 do
  for rank = 2, 14 do pack[#pack + 1] = { rank = rank, suit = suit } end
end
for _ = 1, ROUNDS do
  local deck = table.move(pack, 1, #pack, 1, {})
  shuffle(deck)
  while #deck >= 5 do
    local hand = {}
    for i = 1, 5 do hand[i] = table.remove(deck) end
    local kind = classify(hand)
    tally[kind] = tally[kind] + 1
  end
end
for kind, name in ipairs(names) do print(string.format("%s %d", name, tally[kind])) end
