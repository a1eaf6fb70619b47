-- Encrypt strings with the Vigenere cipher and recover each key from letter frequencies.
local ROUNDS = 480
local LETTERS, REPEATS = 26, 12
local byte, char = string.byte, string.char
local unpack = table.unpack or unpack

local passage = "It is a truth universally acknowledged, that a single man in possession of a good "
  .. "fortune, must be in want of a wife. However little known the feelings of such a man. "
local english = { 8.2, 1.5, 2.8, 4.3, 12.7, 2.2, 2.0, 6.1, 7.0, 0.15, 0.77, 4.0, 2.4,
  6.7, 7.5, 1.9, 0.1, 6.0, 6.3, 9.1, 2.8, 1.0, 2.4, 0.15, 2.0, 0.07 }

local function baseOf(c) return c >= 97 and c <= 122 and 97 or c >= 65 and c <= 90 and 65 end

local function vigenere(text, key, direction)
  local codes, used = { byte(text, 1, -1) }, 0
  for i = 1, #codes do
    local c = codes[i]
    local base = baseOf(c)
    if base then
      codes[i] = base + (c - base + direction * (byte(key, used % #key + 1) - 97)) % LETTERS
      used = used + 1
    end
  end
  return char(unpack(codes))
end

local function guessKey(cipher, period)
  local counts, used, key = {}, 0, {}
  for column = 1, period do
    counts[column] = {}
    for letter = 1, LETTERS do counts[column][letter] = 0 end
  end
  for i = 1, #cipher do
    local c = byte(cipher, i)
    local base = baseOf(c)
    if base then
      local row, letter = counts[used % period + 1], c - base + 1
      row[letter], used = row[letter] + 1, used + 1
    end
  end
  for column, row in ipairs(counts) do
    local best = -1
    for shift = 0, LETTERS - 1 do
      local fit = 0
      for letter = 1, LETTERS do fit = fit + english[letter] * row[(letter - 1 + shift) % LETTERS + 1] end
      if fit > best then best, key[column] = fit, char(97 + shift) end
    end
  end
  return table.concat(key)
end

local plain, seed, checksum, cracked = passage:rep(REPEATS), 26, 0, 0
for round = 0, ROUNDS - 1 do
  local key, period = "", 3 + round % 9
  for _ = 1, period do
    seed = seed * 16807 % 2147483647
    key = key .. char(97 + seed % LETTERS)
  end
  local cipher = vigenere(plain, key, 1)
  local guess = guessKey(cipher, period)
  if vigenere(cipher, guess, -1) == plain then cracked = cracked + 1 end
  checksum = (checksum * 131 + byte(cipher, round % 100 + 1) + byte(guess, 1)) % 1000003
end
print(string.format("cracked %d\nchecksum %d", cracked, checksum))
