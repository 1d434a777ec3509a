#include<iostream>
#include<string>
#include<cstring>
#include<queue>
#include<stack>
using namespace std;
const int maxn=11;
struct node
{
	int x,y,d;
};
node fu[maxn][maxn][4];
bool vis[maxn][maxn][4],bian[maxn][maxn][4][3];
int fx[4][2]={{-1,0},{0,1},{1,0},{0,-1}};
int zhuan[3]={3,1,0};
int qx,qy,qd,zx,zy;
int getd(char c)
{
	if(c=='N'||c=='L')return 0;
	else if(c=='E'||c=='R')return 1;
	else if(c=='S'||c=='F')return 2;
	else if(c=='W')return 3;
	return 0;
}
void dayin(node t)
{
	stack<node> s;
	while(t.d!=-1)
	{
		s.push(t);
		t=fu[t.x][t.y][t.d];
	}
	s.push(t);
	int num=0;
	while(!s.empty())
	{
		num++;
		if(num%10==1)cout<<"  ";else cout<<" ";
		cout<<"("<<s.top().x<<","<<s.top().y<<")";
		s.pop();
		if(num%10==0||s.empty())cout<<endl;
	}
}
void bfs()
{
	queue<node> q;
	node a={qx+fx[qd][0],qy+fx[qd][1],qd};
	fu[a.x][a.y][a.d]=(node){qx,qy,-1};

	q.push(a);
	while(q.size())
	{
		a=q.front();q.pop();
		if(a.x==zx&&a.y==zy){dayin(a);return;}
		for(int i=0;i<3;i++)
		{
			if(!bian[a.x][a.y][a.d][i])continue;
			node b;
			b.d=(a.d+zhuan[i])%4;
			b.x=a.x+fx[b.d][0];
			b.y=a.y+fx[b.d][1];
			if(vis[b.x][b.y][b.d])continue;
			vis[b.x][b.y][b.d]=1;
			fu[b.x][b.y][b.d]=a;
			q.push(b);
		}
	}
	cout<<"  No Solution Possible"<<endl;
}
int main()
{
	//freopen("D:\\in.txt","r",stdin);
	string name,s;
	while(cin>>name)
	{
		cout<<name<<endl;
		if(name=="END")break;
		memset(vis,0,sizeof(vis));
		memset(bian,0,sizeof(bian));
		cin>>qx>>qy>>s>>zy>>zx;
		qd=getd(s[0]);
		int x,y;
		while(cin>>x&&x)
		{
			cin>>y;
			while(cin>>s&&s!="*")
				for(int i=1;i<s.size();i++)bian[x][y][getd(s[0])][getd(s[i])]=1;
		}
		bfs();
	}
	return 0;
}
