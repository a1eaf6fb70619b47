-- Characters and substrings: a hand-written tokenizer runs over a long text.
local LINES, ROUNDS = 2000, 60

local byte, sub = string.byte, string.sub

local function isWordCharacter(character)
  return (character >= 97 and character <= 122) or (character >= 48 and character <= 57)
end

local function tokenize(text)
  local tokens, position, length = {}, 1, #text
  while position <= length do
    local start, character = position, byte(text, position)
    position = position + 1
    if character ~= 32 and character ~= 10 then
      if isWordCharacter(character) then
        while position <= length and isWordCharacter(byte(text, position)) do position = position + 1 end
      end
      tokens[#tokens + 1] = sub(text, start, position - 1)
    end
  end
  return tokens
end

local lines = {}
for line = 0, LINES - 1 do
  lines[line + 1] = string.format("let total%d = (price * %d) + tax;\n", line, line * 37)
end
local text, keywords, characters = table.concat(lines), 0, 0
for _ = 1, ROUNDS do
  for _, token in ipairs(tokenize(text)) do
    if token == "let" then keywords = keywords + 1 end
    characters = characters + #token
  end
end
print(string.format("keywords %d characters %d", keywords, characters))
