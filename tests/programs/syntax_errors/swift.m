// exit: 65
let greeting = "hi"
print(greeting)
