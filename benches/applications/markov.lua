-- A second-order Markov chain learns from a text and writes new sentences.
local CORPUS_WORDS, SENTENCES = 4000, 300
local ROUNDS = 180
local state = 1234
local function pick(list)
  state = state * 48271 % 2147483647
  return list[state % #list + 1]
end

local Chain = {}
Chain.__index = Chain

function Chain:learn(text)
  local first, second = "^", "^"
  for word in text:gmatch("[^ ]+") do
    local key = first .. " " .. second
    local options = self.followers[key]
    if not options then
      options = {}
      self.followers[key], self.count = options, self.count + 1
    end
    options[#options + 1] = word
    if word:sub(-1) == "." then first, second = "^", "^" else first, second = second, word end
  end
end

function Chain:sentence()
  local words, first, second = {}, "^", "^"
  while #words < 30 do
    local options = self.followers[first .. " " .. second]
    if not options then break end
    local word = pick(options)
    words[#words + 1] = #words == 0 and word:sub(1, 1):upper() .. word:sub(2) or word
    if word:sub(-1) == "." then break end
    first, second = second, word
  end
  return table.concat(words, " ")
end

local source =
  "the a and of to cat dog bird sat ran flew on under near mat tree house green small quickly slept. sang. left."
local vocabulary = {}
for word in source:gmatch("[^ ]+") do vocabulary[#vocabulary + 1] = word end
local states, letters, cats = 0, 0, 0
for _ = 1, ROUNDS do
  local corpus = {}
  for i = 1, CORPUS_WORDS do corpus[i] = pick(vocabulary) end
  local chain = setmetatable({ followers = {}, count = 0 }, Chain)
  chain:learn(table.concat(corpus, " "))
  states = states + chain.count
  for _ = 1, SENTENCES do
    local sentence = chain:sentence()
    letters = letters + #sentence
    if sentence:find("cat", 1, true) then cats = cats + 1 end
  end
end
print(string.format("states %d\nletters %d\ncats %d", states, letters, cats))
