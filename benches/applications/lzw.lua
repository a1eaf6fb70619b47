-- LZW compression: turn a text into codes with a growing dictionary of phrases, then expand it again.
local WORDS, ROUNDS = 3000, 105
local LIMIT = 4096

local function compress(text)
  local known, size, codes, phrase = {}, 95, {}, ""
  for c = 32, 126 do known[string.char(c)] = c - 32 end
  for i = 1, #text do
    local letter = text:sub(i, i)
    local longer = phrase .. letter
    if known[longer] then
      phrase = longer
    else
      codes[#codes + 1] = known[phrase]
      if size < LIMIT then known[longer], size = size, size + 1 end
      phrase = letter
    end
  end
  if #phrase > 0 then codes[#codes + 1] = known[phrase] end
  return codes
end

local function expand(codes)
  local known, parts, previous = {}, {}, nil
  for c = 32, 126 do known[c - 31] = string.char(c) end
  for i, code in ipairs(codes) do
    local entry = known[code + 1] or previous .. previous:sub(1, 1)
    parts[i] = entry
    if previous and #known < LIMIT then known[#known + 1] = previous .. entry:sub(1, 1) end
    previous = entry
  end
  return table.concat(parts)
end

local vocabulary = {}
local PHRASE = "it was the best of times worst age wisdom foolishness epoch belief season light darkness spring hope"
for word in PHRASE:gmatch("%S+") do
  vocabulary[#vocabulary + 1] = word
end
local seed, count, checksum, intact = 9, 0, 0, 0
for _ = 1, ROUNDS do
  local words = {}
  for i = 1, WORDS do
    seed = seed * 16807 % 2147483647
    words[i] = vocabulary[seed % #vocabulary + 1]
  end
  local text = table.concat(words, " ")
  local codes = compress(text)
  count = count + #codes
  for _, code in ipairs(codes) do checksum = (checksum * 31 + code) % 1000003 end
  if expand(codes) == text then intact = intact + 1 end
end
print(string.format("codes %d\nchecksum %d\nintact %d", count, checksum, intact))
