-- A trie with a table in each node stores made-up words and completes prefixes.
local WORDS, ROUNDS = 4000, 24
local byte, char = string.byte, string.char

local function newNode() return { children = {}, uses = 0 } end

local function insert(node, word)
  for i = 1, #word do
    local key = byte(word, i)
    local child = node.children[key]
    if not child then
      child = newNode()
      node.children[key] = child
    end
    node = child
  end
  node.uses = node.uses + 1
end

local function find(node, prefix)
  for i = 1, #prefix do
    node = node.children[byte(prefix, i)]
    if not node then return nil end
  end
  return node
end

local function collect(node, prefix, results)
  if node.uses > 0 then results[#results + 1] = prefix end
  for key, child in pairs(node.children) do collect(child, prefix .. char(key), results) end
end

local function completions(root, prefix, limit)
  local results, node = {}, find(root, prefix)
  if node then collect(node, prefix, results) end
  table.sort(results)
  return table.move(results, 1, math.min(limit, #results), 1, {})
end

local seed = 5
local function random(limit)
  seed = seed * 16807 % 2147483647
  return seed % limit
end

local parts = { "an", "ber", "ca", "con", "de", "ing", "lo", "ma", "pre", "ri", "st", "tu" }
local function randomWord(syllables)
  local word = ""
  for _ = 1, syllables do word = word .. parts[random(#parts) + 1] end
  return word
end

local known, offered, letters = 0, 0, 0
for _ = 1, ROUNDS do
  local root = newNode()
  for _ = 1, WORDS do insert(root, randomWord(2 + random(3))) end
  for _ = 1, WORDS do
    local node = find(root, randomWord(3))
    if node then known = known + node.uses end
  end
  for _ = 1, 150 do
    for _, word in ipairs(completions(root, randomWord(2), 5)) do
      offered, letters = offered + 1, letters + #word
    end
  end
end
print(string.format("known %d\noffered %d\nletters %d", known, offered, letters))
