-- Permutations two ways: swapping list elements to try every tour, and stepping letters in order.
local CITIES = 7
local ROUNDS = 68
local unpack, sqrt = table.unpack or unpack, math.sqrt

local function permute(items, start, handler)
  if start == #items then return handler({ unpack(items) }) end
  for i = start, #items do
    items[start], items[i] = items[i], items[start]
    permute(items, start + 1, handler)
    items[start], items[i] = items[i], items[start]
  end
end

local City = {}
City.__index = City
function City:distanceTo(other) return sqrt((self.x - other.x) ^ 2 + (self.y - other.y) ^ 2) end

local function nextPermutation(text, length)
  local i = length - 1
  while i >= 1 and text[i] >= text[i + 1] do i = i - 1 end
  if i < 1 then return false end
  local j = length
  while text[j] <= text[i] do j = j - 1 end
  text[i], text[j] = text[j], text[i]
  local low, high = i + 1, length
  while low < high do
    text[low], text[high] = text[high], text[low]
    low, high = low + 1, high - 1
  end
  return true
end

local seed, spellings, framed, total = 31, 0, 0, 0
for _ = 1, ROUNDS do
  local cities = {}
  for i = 1, CITIES do
    seed = seed * 16807 % 2147483647
    cities[i] = setmetatable({ x = seed % 101, y = seed % 97 }, City)
  end
  local shortest = math.huge
  permute(cities, 1, function(tour)
    local length, previous = 0, tour[#tour]
    for _, city in ipairs(tour) do length, previous = length + previous:distanceTo(city), city end
    if length < shortest then shortest = length end
  end)
  total = total + shortest

  local word = { ("aabeelrt"):byte(1, -1) }
  local length = #word
  repeat
    spellings = spellings + 1
    if word[1] == word[length] then framed = framed + 1 end
  until not nextPermutation(word, length)
end
print(string.format("tours %.4f\nspellings %d\nframed %d", total, spellings, framed))
