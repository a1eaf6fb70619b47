-- Substrings as keys: count the fragments of a made-up genome.
local BASES = 300000

local bases, seed = {}, 11
for i = 1, BASES do
  seed = seed * 16807 % 2147483647
  bases[i] = string.format("%c", ("aaaccggt"):byte(seed % 8 + 1))
end
local genome = table.concat(bases)
for _, length in ipairs({ 2, 4, 6, 12 }) do
  local counts, kinds, most = {}, 0, 0
  for start = 1, #genome - length + 1 do
    local fragment = genome:sub(start, start + length - 1)
    counts[fragment] = (counts[fragment] or 0) + 1
  end
  for _, count in pairs(counts) do
    kinds, most = kinds + 1, math.max(most, count)
  end
  print(string.format("%d: %d kinds, at most %d", length, kinds, most))
end
