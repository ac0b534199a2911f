package main

import (
	"math"
	"math/rand/v2"
	"strings"
)

const (
	englishWords = 200_000
	chineseWords = 50_000
	chineseChars = 3500
	// One conversation in chineseEvery is in Chinese.
	chineseEvery       = 5
	conversationLength = 100
	// A message has meanWords words, plus or minus 75%.
	meanWords = 40

	commonEnglish = `the of and to a in is you that it for on are as with this be at have from or one by not but what all
		we when your can there use an each which do how if will up other about out many then them these so some would`
	commonChinese = "的 了 是 我 在 你 我们 有 不 这个 可以 一个 和 就 也 问题 如果 需要 数据 使用"
	// Each letter appears about as often as it does in English.
	englishLetters = "eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz"
)

// language is a vocabulary, with the most common word first. All but the first few words are
// generated.
type language struct {
	words []string
	space string
}

// zipf draws a rank below size. Its probability is roughly inverse to the rank, as for words in
// real text.
func zipf(random *rand.Rand, size int) int {
	return int(math.Pow(float64(size), random.Float64())) - 1
}

func newLanguage(common, space string, size int, invent func() string) language {
	words, known := strings.Fields(common), map[string]bool{}
	for _, word := range words {
		known[word] = true
	}
	for len(words) < size {
		if word := invent(); !known[word] {
			known[word], words = true, append(words, word)
		}
	}
	return language{words, space}
}

func (l language) sentence(random *rand.Rand, length int) string {
	words := make([]string, length)
	for i := range words {
		words[i] = l.words[zipf(random, len(l.words))]
	}
	// The spaces around it let a plain substring test find whole words.
	return " " + strings.Join(words, l.space) + " "
}

// corpus is the generated text that the search benchmark indexes. It is the same on every run.
type corpus struct {
	english, chinese language
	messages, titles []string
}

func newCorpus(messages int) *corpus {
	random := rand.New(rand.NewPCG(1, 2))
	randomWord := func(length int, letter func() rune) string {
		word := make([]rune, length)
		for i := range word {
			word[i] = letter()
		}
		return string(word)
	}
	c := &corpus{
		english: newLanguage(commonEnglish, " ", englishWords, func() string {
			return randomWord(4+random.IntN(7), func() rune { return rune(englishLetters[random.IntN(len(englishLetters))]) })
		}),
		chinese: newLanguage(commonChinese, "", chineseWords, func() string {
			return randomWord(2+random.IntN(4)/3, func() rune { return '一' + rune(zipf(random, chineseChars)) })
		}),
	}
	for n := range messages {
		lang := c.english
		if n/conversationLength%chineseEvery == chineseEvery-1 {
			lang = c.chinese
		}
		if n%conversationLength == 0 {
			c.titles = append(c.titles, lang.sentence(random, 4))
		}
		c.messages = append(c.messages, lang.sentence(random, meanWords/4+random.IntN(meanWords*3/2+1)))
	}
	return c
}

// count returns how many titles and messages contain all the substrings, counting no further than
// limit.
func (c *corpus) count(substrings []string, limit int) (found int) {
	for _, texts := range [][]string{c.titles, c.messages} {
		for i := 0; i < len(texts) && found < limit; i++ {
			if containsAll(texts[i], substrings) {
				found++
			}
		}
	}
	return found
}

func containsAll(text string, substrings []string) bool {
	for _, substring := range substrings {
		// The test without spaces is far faster, and rules most texts out.
		if !strings.Contains(text, strings.TrimSpace(substring)) || !strings.Contains(text, substring) {
			return false
		}
	}
	return true
}

// prose returns texts of that length made of English-like words, which cost the search index as
// much as real text.
func prose(count, length int) []string {
	english, random := newCorpus(0).english, rand.New(rand.NewPCG(3, 4))
	texts := make([]string, count)
	for i := range texts {
		texts[i] = english.sentence(random, length/2)[1 : 1+length]
	}
	return texts
}
