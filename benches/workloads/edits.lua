-- Tables of character codes: edit distances between made-up words.
local WORDS, LENGTH = 130, 24

local function editDistance(from, to)
  local costs = {}
  for j = 0, LENGTH do costs[j + 1] = j end
  for i = 1, LENGTH do
    local diagonal = costs[1]
    costs[1] = i
    for j = 1, LENGTH do
      local substitution = from[i] == to[j] and diagonal or diagonal + 1
      diagonal = costs[j + 1]
      local before = costs[j]
      local other = (diagonal < before and diagonal or before) + 1
      costs[j + 1] = substitution < other and substitution or other
    end
  end
  return costs[LENGTH + 1]
end

local words, seed, total = {}, 5, 0
for word = 1, WORDS do
  words[word] = {}
  for i = 1, LENGTH do
    seed = seed * 16807 % 2147483647
    words[word][i] = 97 + seed % 5
  end
end
for from = 1, WORDS do
  for to = 1, WORDS do total = total + editDistance(words[from], words[to]) end
end
print(string.format("edits %d", total))
