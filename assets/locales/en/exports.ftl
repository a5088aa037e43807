### The lists page
